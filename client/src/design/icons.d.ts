/** `artPlugins.js` makes these modules. */
declare module "icon:*" {
  const path: string;
  export default path;
}
