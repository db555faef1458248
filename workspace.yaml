load_from:
  - python_module:
      module_name: orchestration.definitions
      attribute: defs
      location_name: tieout
