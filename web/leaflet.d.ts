// The server takes this module from Leaflet's WebJar.
declare module "*/leaflet-src.esm.js" {
  export * from "leaflet";
}
