owners: [engineering]
