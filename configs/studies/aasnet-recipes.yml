# The paper's AASNet against aasnet-n, with what their sizes, optimisers and losses each add
- {name: AASNet, config: aasnet}
- {name: AASNet-n, config: aasnet-n}
- name: AASNet with AASNet-n's recipe
  config: aasnet-n
  overrides:
    model.backbone.stem_channels: [64, 128]
    model.backbone.stage_channels: [[256, 128, 64], [512, 256, 128], [512, 512, 256], [512, 512, 256]]
    model.backbone.depths: [1, 1, 1, 1]
    model.neck.out_channels: [256, 512, 512]
    model.bbox_head.prototype_channels: 256
- name: AASNet-n with the paper's optimiser
  config: aasnet-n
  overrides:
    optim_wrapper.optimizer: {type: SGD, lr: 0.01, momentum: 0.937, weight_decay: 0.0005}
    default_hooks.schedule: {warmup_bias_lr: 0.1, nominal_batch: 64}
- name: AASNet-n with the paper's losses
  config: aasnet-n
  overrides:
    model.bbox_head.loss_cls: {gamma: 1.5, epsilon: 0.1, loss_weight: 0.5}
    model.bbox_head.loss_mask.loss_weight: 2.5
    model.train_cfg.assigner.beta: 6.0
