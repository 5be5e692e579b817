"""The JSON API: how a route is declared, the open routes, and the document that describes both."""
