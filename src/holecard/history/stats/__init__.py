"""Players' statistics: `facts` of one hand, `totals` of many, and a `survey` of files."""
