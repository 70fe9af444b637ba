owners: [finance]
