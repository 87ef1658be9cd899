"""Words for what happened and what stands, shared by the screen, the narrator and the export."""
