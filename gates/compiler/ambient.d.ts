// Deno and the build type a stylesheet by its import attribute, which the plain compiler does not read.
declare module "*.css" {
  const text: string;
  export default text;
}
