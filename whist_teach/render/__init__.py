"""Lays a walkthrough out: diagrams as SVG, blocks through Jinja to HTML, and HTML to PDF."""
