{{ obligations_raised('wages') }}
