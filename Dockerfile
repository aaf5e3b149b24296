FROM python:3.12-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/metier/bin:$PATH
RUN python -m venv /opt/metier
WORKDIR /source

FROM build AS build-cpu
RUN pip install --index-url https://download.pytorch.org/whl/cpu torch==2.13.0
COPY pyproject.toml README.md ./
COPY models models
COPY app app
RUN pip install .

FROM build AS build-gpu
# PyTorch's name for a CUDA version. Blackwell cards need CUDA 12.8 or later, such as cu130.
ARG TORCH_CUDA=cu126
RUN pip install --index-url https://download.pytorch.org/whl/${TORCH_CUDA} torch==2.13.0
COPY pyproject.toml README.md ./
COPY models models
COPY app app
# Both FAISS packages install the module `faiss`, so the first has to go before the second comes.
ARG FAISS_PACKAGE=faiss-gpu
RUN pip install . && pip uninstall --yes faiss-cpu && pip install ${FAISS_PACKAGE}

FROM python:3.12-slim AS runtime
RUN useradd --create-home --uid 1000 metier && install --directory --owner metier /data
ENV PATH=/opt/metier/bin:$PATH METIER_HOME=/data HF_HOME=/data/huggingface
USER metier
VOLUME /data
EXPOSE 8000
# The first start downloads two base models and builds the indices.
HEALTHCHECK --interval=10s --timeout=3s --start-period=15m \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/ready')"]
CMD ["metier", "serve", "--host", "0.0.0.0"]

FROM runtime AS gpu
COPY --from=build-gpu /opt/metier /opt/metier

FROM runtime AS cpu
COPY --from=build-cpu /opt/metier /opt/metier
