# Who can sign in to the demo, with no password. Production mode refuses to load this file.
accounts:
  - { id: engineer, name: Lin Wei, groups: [engineering], department: engineering, employee_number: E0100231, attributes: { location: Shanghai } }
  - { id: engineer2, name: Priya Nair, groups: [engineering], department: engineering, employee_number: E0100487, attributes: { location: Singapore } }
  - { id: finance, name: Zhao Min, groups: [finance], department: finance, employee_number: E0200118 }
  - { id: hr, name: Grace Tan, groups: [hr], department: hr, employee_number: E0300052 }
  - { id: it, name: Chen Hao, groups: [it], department: it, employee_number: E0400376 }
  - { id: admin, name: Alex Goh, groups: [admin], department: operations }
  - { id: service, name: Build pipeline, kind: machine }
