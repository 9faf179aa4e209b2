"""What the commands share: options, arguments, progress and output."""
