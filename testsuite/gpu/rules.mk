# Tests on an NVIDIA GPU, through a bundle that can also run elsewhere.
# SPDX-License-Identifier: GPL-3.0-or-later

GPU_ISA = sm_80
GPU_BUNDLE = $(BUILD)/reconv-gpu

# What a machine without GCC lacks.  libcuda comes with the GPU's driver.
GPU_LIBRARIES = libgomp.so.1 libgomp-plugin-nvptx.so.1 libgfortran.so.5 \
		libquadmath.so.0 libatomic.so.1

.PHONY: gpu-bundle check-gpu
gpu-bundle: SAMPLE = 100
gpu-bundle: all $(BUILD)/gcc-tests/unpacked $(BUILD)/fuzz
	@rm -rf $(GPU_BUNDLE) && mkdir -p $(GPU_BUNDLE)/lib
	@$(OUTSIDE_ENV) GPU_ISA=$(GPU_ISA) \
	  testsuite/outside/run.sh testsuite/gpu/programs.sh $(BUILD)/$@
	@for library in $(GPU_LIBRARIES); do \
	  cp "$$($(GCC) -print-file-name=$$library)" $(GPU_BUNDLE)/lib || exit; \
	done
	@cp testsuite/gpu/run-bundle.sh $(GPU_BUNDLE)/run
	tar -czf $(GPU_BUNDLE).tar.gz -C $(BUILD) $(notdir $(GPU_BUNDLE))

check-gpu: gpu-bundle
	@$(GPU_BUNDLE)/run
