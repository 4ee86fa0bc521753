// For driver.js: what LeetCode gives a JavaScript solution without an import. The build bundles these packages into this file.
module.exports = {
  _: require('lodash'),
  ...require('@datastructures-js/priority-queue'),
  ...require('@datastructures-js/queue'),
  ...require('@datastructures-js/deque'),
};
