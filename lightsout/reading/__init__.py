"""From text and pictures to boards. For text, start at `reader`."""
