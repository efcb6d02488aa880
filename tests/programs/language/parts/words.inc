'from ', 'an include'
