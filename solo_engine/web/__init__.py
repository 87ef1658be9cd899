"""The browser front end: a small private server, and the page that it serves."""
