owners: [it]
