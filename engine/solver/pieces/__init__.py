"""Rooms that are a row of independent parts, solved part by part."""
