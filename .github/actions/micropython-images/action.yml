name: MicroPython's images
description: Downloads MicroPython's official UF2 for each kind of Pico into a folder named images.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        for image in RPI_PICO RPI_PICO_W RPI_PICO2 RPI_PICO2_W; do
          curl --fail --silent --show-error --location --retry 3 --create-dirs \
            --output "images/$image.uf2" "https://micropython.org/download/$image/$image-latest.uf2"
        done
