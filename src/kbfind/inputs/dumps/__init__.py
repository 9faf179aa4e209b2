"""Reading one rank's flight-recorder dump."""
