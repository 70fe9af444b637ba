owners: [hr]
