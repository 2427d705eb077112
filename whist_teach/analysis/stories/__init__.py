"""Partly told hands: is there a deal and a play that fit, and what must then be so?"""
