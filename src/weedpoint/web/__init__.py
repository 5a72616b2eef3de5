"""The console in the browser: routes that call the library, and the static page that calls them."""
