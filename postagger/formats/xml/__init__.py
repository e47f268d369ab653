"""`xml` input: the text is tagged as prose, and the tags are set aside as marks.

`parser` turns bytes into events, `walker` judges what each element parts, `layout` makes blocks of
the result, and `reader` joins the three.
"""
