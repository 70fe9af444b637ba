# Leave and pay from files that HR exports. hr-server then has no way out at all.
services:
  hr-server:
    environment:
      HR_EXPORT_DIR: /hr
    volumes:
      - type: bind
        source: ${HR_EXPORT_DIR:?Set HR_EXPORT_DIR in .env to the folder with the exports}
        target: /hr
        read_only: true
        bind: { create_host_path: false }
