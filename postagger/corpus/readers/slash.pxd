cpdef void add_token(sentence, str token, str separator, line)
cpdef str unescape(str word)
