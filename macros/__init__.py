"""Build time only: pages, the browser's engine, exports and the command line."""
