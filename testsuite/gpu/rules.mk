# Tests on an NVIDIA GPU, through a bundle that can also run elsewhere.
# SPDX-License-Identifier: GPL-3.0-or-later

GPU_ISA = sm_80
GPU_BUNDLE = $(BUILD)/reconv-gpu

.PHONY: gpu-bundle check-gpu
gpu-bundle: SAMPLE = 100
gpu-bundle: all $(BUILD)/gcc-tests/unpacked $(BUILD)/fuzz
	@$(OUTSIDE_ENV) OWN_SAMPLE=all GPU_ISA=$(GPU_ISA) \
	  testsuite/gpu/bundle.sh $(GPU_BUNDLE)
	tar -czf $(GPU_BUNDLE).tar.gz -C $(BUILD) $(notdir $(GPU_BUNDLE))

check-gpu: gpu-bundle
	@$(GPU_BUNDLE)/run
