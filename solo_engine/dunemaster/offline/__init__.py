"""The Dunemaster with no model. A small grammar reads a line, and a sentence embedding helps if there is one."""
