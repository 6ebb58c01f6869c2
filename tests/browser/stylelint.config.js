export default {
  extends: "stylelint-config-standard",
  // Most rules are a few marks of a picture, and read best on one line.
  rules: { "declaration-block-single-line-max-declarations": null },
};
