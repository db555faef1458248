{{ obligations_raised('pit') }}
