"""What differs between languages: configuration, interface texts, spelling, inflection.

The modules here serve every language. `en`, `es` and `ru` each have a folder with their language
file, rules and exceptions. Interface texts are under `texts/`.
"""
