model_sources += files('sum-table.c', 'sums-text.c', 'sums.c')
