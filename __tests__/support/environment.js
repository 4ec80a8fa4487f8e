import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS =
  'Array,Boolean,Float64Array,Int32Array,JSON,Map,Math,Number,Object,Set,String,Symbol,WeakMap';

/** In Jest's sandbox, each use of a global such as `Math` is a call into Node. A constant of that name is not. */
export default class extends TestEnvironment {
  constructor(...given) {
    super(...given);
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
  }
}
