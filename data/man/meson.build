man_pages = files('reckoner-cli.6', 'reckoner.6')
install_man(man_pages)
