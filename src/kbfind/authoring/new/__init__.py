"""kbfind new: from a line of a log to a case file that only lacks what a person must say."""
