"""The web page, on NiceGUI, which serves all its scripts and fonts itself."""
