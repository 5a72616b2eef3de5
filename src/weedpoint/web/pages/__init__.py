"""What each page of the console can ask of the server."""
