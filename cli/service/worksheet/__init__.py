"""What the web page shows of a case, already in words. These shapes belong to the page, and change with it."""
