"""From text as people type and paste it to a board. `reader` lists the steps."""
