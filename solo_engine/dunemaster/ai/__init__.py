"""The AI Dunemaster: the only importer of openai and langchain-core."""
