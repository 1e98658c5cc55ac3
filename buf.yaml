version: v2
modules:
  - path: .
    includes: [protos]
lint:
  use: [STANDARD]
  except:
    # The folder is the Python package that the generated modules are imported from.
    - PACKAGE_DIRECTORY_MATCH
breaking:
  use: [FILE]
