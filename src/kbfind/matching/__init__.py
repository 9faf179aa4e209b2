"""Matching: does this line hold this message?"""
