readers: [finance]
