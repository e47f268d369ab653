# Compiled with no C types: training spends its time here in plain loops over strings.
