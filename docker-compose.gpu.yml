# docker compose -f docker-compose.yml -f docker-compose.gpu.yml up
services:
  metier:
    image: metier:gpu
    build:
      target: gpu
      args:
        TORCH_CUDA: ${TORCH_CUDA:-cu126}
        FAISS_PACKAGE: ${FAISS_PACKAGE:-faiss-gpu}
    environment:
      METIER_DEVICE: cuda
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]
