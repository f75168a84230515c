package dev.wayout.egress;

import java.util.random.RandomGenerator;

/** A speed or a time that may differ between occupants. */
public sealed interface Distribution {
    /** Returns a random value. */
    double draw(RandomGenerator random);

    /** Returns the least value; for an unbounded distribution, the first percentile. */
    double low();

    /** Returns the greatest value; for an unbounded distribution, the 99th percentile. */
    double high();

    /** Every value from {@code low} to {@code high} is equally likely. They are equal for a constant. */
    record Uniform(double low, double high) implements Distribution {
        public Uniform {
            require(low <= high, "uniform(a,b) needs a at most b");
        }

        @Override
        public double draw(RandomGenerator random) {
            return low + (high - low) * random.nextDouble();
        }
    }

    /** A normal distribution, truncated to the range from {@code low} to {@code high}. */
    record Normal(double mean, double deviation, double low, double high) implements Distribution {
        public Normal {
            require(
                    deviation >= 0 && low <= mean && mean <= high,
                    "normal(mean,sd,min,max) needs an sd of 0 or more, and min ≤ mean ≤ max");
        }

        /** Rejection sampling, from the uniform distribution if the range is narrow. */
        @Override
        public double draw(RandomGenerator random) {
            boolean isNarrow = high - low < deviation;
            while (true) {
                double value =
                        isNarrow ? low + (high - low) * random.nextDouble() : random.nextGaussian(mean, deviation);
                if (isNarrow
                        ? random.nextDouble() < Math.exp(-Math.pow((value - mean) / deviation, 2) / 2)
                        : value >= low && value <= high) {
                    return value;
                }
            }
        }
    }

    /** A log-normal distribution whose 99th percentile is {@code high}. */
    record LogNormal(double median, double high) implements Distribution {
        /** The 99th percentile of the standard normal distribution. */
        private static final double Z_99 = 2.3263478740408408;

        public LogNormal {
            require(
                    median > 0 && high >= median,
                    "lognormal(median,p99) needs a median above 0, and a p99 of at least the median");
        }

        @Override
        public double draw(RandomGenerator random) {
            return median * Math.exp(random.nextGaussian() * Math.log(high / median) / Z_99);
        }

        @Override
        public double low() {
            return median * median / high;
        }
    }

    /** Returns the distribution that always gives {@code value}. */
    static Distribution ofConstant(double value) {
        return new Uniform(value, value);
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
