"""Web Push: notifications from the web page, on each device where a person has turned them on."""
