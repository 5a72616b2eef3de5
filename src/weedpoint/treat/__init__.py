"""What to shoot or spray, and when. No I/O and no clock."""
