"""What the doors, the pages and the webhooks share."""
