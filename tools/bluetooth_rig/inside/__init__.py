"""What runs inside each laptop."""
